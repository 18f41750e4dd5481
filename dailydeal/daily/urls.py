from django.urls import path, register_converter

from dailydeal.daily.converters import DayConverter
from dailydeal.daily.views import board, deal, record, review

register_converter(DayConverter, "day")

app_name = "daily"
urlpatterns = [
    path("deal/<day:day>/", deal.first_try, name="deal"),
    path("", deal.first_try, name="today"),
    path("deal/<day:day>/review/", review.own, name="review"),
    path("deal/<day:day>/practice/", deal.practice, name="practice"),
    path("deal/<day:day>/practice/review/", review.of_practice, name="practice-review"),
    path("deal/<day:day>/best/", review.best_line, name="best-line"),
    path("board/", board.board, name="board"),
    path("board/<day:day>/", board.board, name="board"),
    path("archive/", board.archive, name="archive"),
    path("record/", record.record, name="record"),
]
