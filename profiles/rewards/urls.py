from django.urls import path

from .views import earning, store

urlpatterns = [
    path("store/", store.store, name="store"),
    path("store/<slug:slug>/", store.store_item, name="store-item"),
    path("inventory/", store.inventory, name="inventory"),
    path("wallet/", store.wallet, name="wallet"),
    path("achievements/", earning.achievements, name="achievements"),
    path("games/<slug:code>/achievements/", earning.new_achievements, name="game-awards"),
    path("games/<slug:code>/sponsor/", earning.sponsor, name="sponsor"),
    path("games/<slug:code>/sponsor/collect/", earning.collect, name="sponsor-collect"),
]
