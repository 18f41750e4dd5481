from django.urls import URLPattern

app_name = "felt"
urlpatterns: list[URLPattern] = []
