from django.urls import path

from . import views

urlpatterns = [
    path("history/", views.history, name="history"),
    path("games/<code:code>/resign/", views.resign_game, name="game-resign"),
    path("games/<code:code>/record.hearts", views.record, name="game-record"),
]
