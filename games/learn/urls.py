from django.urls import path

from . import views

urlpatterns = [
    path("learn/", views.learn, name="learn"),
    path("learn/guided-game/", views.guided_game, name="guided-game"),
    path("learn/<slug:slug>/", views.lesson, name="lesson"),
    path("games/<code:code>/coach/", views.switch_coach, name="game-coach"),
]
