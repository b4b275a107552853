from django.utils import timezone

from .models import KEPT_FOR, Receipt


def forget_receipts() -> None:
    """Each new form does this too. A quiet site must not keep the last one's cookies."""
    if (expired := Receipt.objects.filter(expires_at__lte=timezone.now())).exists():
        expired.delete()


CHORES = {forget_receipts: KEPT_FOR}
