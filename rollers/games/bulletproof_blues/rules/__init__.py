"""The mechanics that several actions share."""
