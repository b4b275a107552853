from django.urls import include, path

from .views import mistakes, puzzles

_puzzles = [
    path("", puzzles.next_puzzle, name="puzzles"),
    path("daily/", puzzles.daily, name="puzzle-daily"),
    path("themes/", puzzles.themes, name="puzzle-themes"),
    path("themes/<slug:slug>/", puzzles.next_puzzle, name="puzzle-theme"),
    path("mistakes/", mistakes.next_mistake, name="mistakes"),
    path("mistakes/<code:code>/", mistakes.next_mistake, name="game-mistakes"),
    path("mistakes/<code:code>/<int:number>/<int:step>/", mistakes.mistake, name="mistake"),
    path("<slug:puzzle_id>/", puzzles.puzzle, name="puzzle"),
]

urlpatterns = [path("puzzles/", include(_puzzles))]
