from django.urls import path

from . import views

urlpatterns = [
    path("report/", views.report, name="report"),
    path("report/<int:report_id>/", views.sent_report, name="report-sent"),
    path("report/player/<int:player_id>/", views.report_player, name="report-player"),
    path("report/player/<int:player_id>/block/", views.block_player, name="block-player"),
    path("report/player/<int:player_id>/unblock/", views.unblock_player, name="unblock-player"),
]
