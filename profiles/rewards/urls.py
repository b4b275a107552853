from django.urls import path

from . import views

urlpatterns = [
    path("store/", views.store, name="store"),
    path("store/<slug:slug>/", views.store_item, name="store-item"),
    path("inventory/", views.inventory, name="inventory"),
    path("wallet/", views.wallet, name="wallet"),
    path("achievements/", views.achievements, name="achievements"),
    path("games/<slug:code>/achievements/", views.new_achievements, name="game-awards"),
    path("games/<slug:code>/sponsor/", views.sponsor, name="sponsor"),
    path("games/<slug:code>/sponsor/collect/", views.collect, name="sponsor-collect"),
]
