import pytest

from games.rooms.forms import PrivateRoomForm
from hearts_site.moderation.player_actions import impose
from profiles.forms import RenameForm
from profiles.sanctions.barred_words import contains, has_barred_word
from profiles.sanctions.models import BarredWord
from tests.support.factories import PlayerFactory
from tests.support.moderating import ModeratorFactory


@pytest.mark.parametrize(
    "name",
    ["rat", "RAT", "Big Rat", "BigRat", "big_rat", "rat99", "r.a.t", "R a t king", "r4t", "rát"],
)
def test_a_barred_word_is_found_through_disguises(name):
    assert contains(name, "rat")


@pytest.mark.parametrize("name", ["r\u0430t", "\uff52\uff41\uff54", "r\u200dat"])
def test_look_alikes_and_invisible_letters_do_not_hide_it(name):
    assert contains(name, "rat")


@pytest.mark.parametrize("name", ["Pirate", "Ratna", "Murat", "Nora T", "Ra Tan", "Brat99", ""])
def test_an_innocent_name_may_contain_it(name):
    assert not contains(name, "rat")


def test_a_number_is_not_read_as_letters():
    assert not contains("Room 734", "tea")


def test_a_phrase_needs_all_its_words():
    assert contains("a Sewer-Rat", "sewer rat")
    assert contains("sewerrat", "sewer rat")
    assert not contains("Sewer Ratna", "sewer rat")


def test_other_scripts_keep_their_words_whole():
    assert contains("बड़ा चूहा", "चूहा")
    assert not contains("चूहादानी", "चूहा")


def test_a_word_can_be_barred_inside_others(db):
    BarredWord.objects.create(word="rat")
    assert not has_barred_word("Pirate")
    BarredWord.objects.update(anywhere=True)
    assert has_barred_word("Pirate")


def test_player_and_room_names_are_checked(client, db):
    BarredWord.objects.create(word="rat")
    secret = "correct horse battery"
    signup = {"username": "Big Rat", "password1": secret, "password2": secret}
    assert client.post("/accounts/signup/", signup).context["form"].errors.keys() == {"username"}
    assert "name" in PrivateRoomForm({"name": "Big Rat"}).errors
    assert "name" not in PrivateRoomForm({"name": "Pirates"}).errors


@pytest.fixture
def renamed(db):
    player = PlayerFactory(name="Rude Ian")
    impose(ModeratorFactory().user, player, kind="name", reason="Rude")
    return player


@pytest.mark.parametrize(
    "name",
    ["Rude Ian.", "_rude-ian_", "RudeIan", "Ru.de Ian", "Rude Ian 2", "Rúde lan", "Rud3 Ian"],
)
def test_a_reset_name_stays_barred_however_it_is_dressed_up(renamed, name):
    assert "name" in RenameForm({"name": name}, PlayerFactory()).errors


def test_only_its_owner_is_barred_from_longer_names_that_hold_it(renamed):
    assert RenameForm({"name": "Rude Ian again"}, PlayerFactory()).is_valid()
    assert not RenameForm({"name": "Rude Ian again"}, renamed).is_valid()
    assert RenameForm({"name": "Ian"}, renamed).is_valid()
