from django.urls import include, path

from .views import actions, kitchen_table, replay

_one_game = [
    path("", replay.review, name="game-review"),
    path("progress/", replay.progress, name="review-progress"),
    path("ask/", actions.ask, name="review-ask"),
    path("share/", actions.share, name="review-share"),
    path("try-again/", actions.try_again, name="review-try-again"),
    path("deal/", replay.deal, name="review-deal"),
]

urlpatterns = [
    path("games/<code:code>/review/", include(_one_game)),
    path("import/", actions.import_page, name="import"),
    path("analysis/", kitchen_table.analysis, name="analysis"),
]
