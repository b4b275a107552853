"""A second tap on any form gets the first one's answer, and does nothing."""
