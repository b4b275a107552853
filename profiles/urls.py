from allauth.account import views as allauth
from django.urls import include, path, re_path

from .views import accounts
from .views.settings import name, settings, sharing

# Only those of allauth's pages that the site uses, under the names by which allauth finds them.
_accounts = [
    path("signup/", accounts.SignupView.as_view(), name="account_signup"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("email/", accounts.email, name="account_email"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/reset/", accounts.PasswordResetView.as_view(), name="account_reset_password"),
    path("password/reset/done/", accounts.password_reset_sent, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]{1,12})-(?P<key>[-\w]+)/$",
        allauth.PasswordResetFromKeyView.as_view(success_url="/"),
        name="account_reset_password_from_key",
    ),
]

urlpatterns = [
    path("accounts/", include(_accounts)),
    path("settings/", settings, name="settings"),
    path("settings/name/", name, name="rename"),
    path("settings/sharing/", sharing, name="sharing"),
]
