from django.db import models


class SharedSetting(models.Model):
    """A setting on which every node must agree, as a fingerprint that does not give it away."""

    name = models.CharField(max_length=32, primary_key=True)
    fingerprint = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.name
