from django.urls import path
from django.views.generic import TemplateView

app_name = "groups"
urlpatterns = [
    path("groups/", TemplateView.as_view(template_name="base.html"), name="mine"),
]
