from django.urls import path, register_converter
from django.views.generic import TemplateView

from dailydeal.daily.converters import DayConverter
from dailydeal.daily.record_view import record

register_converter(DayConverter, "day")

_page = TemplateView.as_view(template_name="base.html")

app_name = "daily"
urlpatterns = [
    path("", _page, name="today"),
    path("deal/<day:day>/", _page, name="deal"),
    path("board/", _page, name="board"),
    path("board/<day:day>/", _page, name="board"),
    path("archive/", _page, name="archive"),
    path("record/", record, name="record"),
]
