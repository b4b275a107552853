from django.db import models


class BarredWord(models.Model):
    word = models.CharField(
        max_length=40,
        unique=True,
        help_text="A word or a phrase. Letter case, look-alikes and s.p.a.c.i.n.g do not matter.",
    )
    anywhere = models.BooleanField(
        "also inside other words",
        default=False,
        help_text="Tick this only if no innocent name could contain it.",
    )

    class Meta:
        ordering = ["word"]

    def __str__(self) -> str:
        return self.word
