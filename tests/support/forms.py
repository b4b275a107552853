"""Filling in a page's form and sending it, as a browser without scripts would."""

import re
from copy import deepcopy
from html import unescape
from typing import NamedTuple

from django.test import Client
from django.urls import resolve

from .pages import Page


class Filled(NamedTuple):
    url: str
    fields: dict

    def send(self, client):
        return client.post(self.url, self.fields)

    def send_and_drop(self, client):
        """The browser gives up on the answer, and so never gets its cookies."""
        return self.send(copy_of(client))


def browser():
    return Client(enforce_csrf_checks=True)


def copy_of(client):
    twin = browser()
    twin.cookies = deepcopy(client.cookies)
    return twin


def fill(client, path, which, **typed):
    """The form with this id, or to this route, with what it shows and its first button pressed."""
    response = client.get(path, follow=True)
    here = response.redirect_chain[-1][0] if response.redirect_chain else path
    return form_in(response.text, here, which, **typed)


def form_in(page, here, which, **typed):
    for html in re.findall(r"<form\b.*?</form>", page, re.S):
        form = Page(html).one(tag="form")
        url = form.get("action") or here
        if which == (form.get("id") or resolve(url.partition("?")[0]).url_name):
            return Filled(url, _shown(html) | typed)
    raise AssertionError(f"{here} has no form {which}")


def _shown(html):
    page, fields = Page(html), {}
    for each in page.all(tag="input"):
        is_sent = "checked" in each or each.get("type") not in ("radio", "checkbox", "file")
        if is_sent and "name" in each and each.get("type") != "submit":
            fields[each["name"]] = each.get("value", "on" if "checked" in each else "")
    for name, text in re.findall(r'<textarea name="(\w+)"[^>]*>\n?(.*?)</textarea>', html, re.S):
        fields[name] = unescape(text)
    for name, inside in re.findall(r'<select[^>]* name="(\w+)"(.*?)</select>', html, re.S):
        options = Page(inside).all(tag="option")
        fields[name] = (Page(inside).all(tag="option", selected="") or options)[0]["value"]
    for button in page.all(tag="button", type="submit")[:1]:
        if "name" in button:
            fields[button["name"]] = button.get("value", "")
    return fields
