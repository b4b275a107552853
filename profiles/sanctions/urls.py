from django.urls import path

from . import views

urlpatterns = [
    path("sanctions/", views.sanctions, name="sanctions"),
    path("sanctions/read/", views.mark_read, name="sanctions-read"),
]
