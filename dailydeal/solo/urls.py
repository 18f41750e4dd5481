from django.urls import URLPattern

app_name = "solo"
urlpatterns: list[URLPattern] = []
