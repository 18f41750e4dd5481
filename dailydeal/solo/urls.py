from django.urls import path

from dailydeal.solo import new_game, views

app_name = "solo"
urlpatterns = [
    path("play/", views.play, name="play"),
    path("play/review/", views.review, name="review"),
    path("play/new/", new_game.new, name="new"),
    path("play/new/discard/", new_game.discard, name="discard"),
]
