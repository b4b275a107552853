"""The course, a lesson's own page, the guided game and the coach's switch."""

from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.access import seat_or_404
from games.table.actions import change
from games.table.commands import SwitchCoach
from hearts_site.common.pages import form_page, read_page
from hearts_site.common.refusals import RefusalError
from profiles.identity import current_player, ensure_player

from .progress import progress_of
from .starting import start_exercise, start_guided_game


@read_page
def learn(request: HttpRequest) -> HttpResponse:
    return _course(request)


@form_page
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    course = progress_of(current_player(request))
    if (progress := course.get(slug)) is None:
        raise Http404
    status = HTTPStatus.OK
    if request.method == "POST":
        number = request.POST.get("exercise", str(progress.next_number))
        if number in map(str, progress.lesson.numbers):
            return redirect(start_exercise(ensure_player(request), progress.lesson, int(number)))
        messages.error(request, _("This lesson has no such exercise."))
        status = HTTPStatus.BAD_REQUEST
    context = {"progress": progress, "lesson": progress.lesson, "lessons": len(course)}
    return render(request, "games/learn/lesson.html", context, status=status)


@require_POST
def guided_game(request: HttpRequest) -> HttpResponse:
    try:
        return redirect(start_guided_game(ensure_player(request)))
    except RefusalError as refusal:
        messages.error(request, str(refusal))
        return _course(request, refusal.status)


@require_POST
def switch_coach(request: HttpRequest, code: str) -> HttpResponse:
    game = seat_or_404(request, code).game
    try:
        change(code, SwitchCoach(is_on=request.POST.get("coach") == "on"))
    except RefusalError as refusal:
        context = {"game": game, "refusal": refusal}
        return render(request, "games/learn/no_coach.html", context, status=refusal.status)
    return redirect(game)


def _course(request: HttpRequest, status: int = HTTPStatus.OK) -> HttpResponse:
    course = progress_of(current_player(request)).values()
    context = {
        "course": course,
        "done": sum(each.is_done for each in course),
        "next": next((each for each in course if not each.is_done), None),
    }
    return render(request, "games/learn/course.html", context, status=status)
