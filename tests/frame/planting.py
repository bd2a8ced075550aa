"""Sheets for two phones, which differ in every secret field and in nothing else."""

from rollers import fields


def planted(field, phone, *, secret=False, path=""):
    """A field's value on phone 0 or 1. Where it is secret, the two differ."""
    secret, path = secret or field.secret, path + field.name
    if isinstance(field, fields.Rows):
        row = {each.name: planted(each, phone, secret=secret, path=path) for each in drawn(field)}
        return [row] * (1 + phone * secret)
    if not secret:
        return field.write(field.default)
    match field:
        case fields.Die():
            return field.write(field.sizes[-phone])
        case fields.Number():
            return field.within(field.default - 1) if phone else field.within(field.default + 1)
        case fields.MaybeNumber():
            return planted(field.number, phone, secret=True)
        case fields.Switch():
            return bool(phone)
        case fields.Pick():
            return field.options[-phone].id
        case fields.Picks():
            return [field.options[-phone].id]
        case fields.Text() if not isinstance(field, fields.Who):
            return f"zq{phone}{path.replace('-', '')}qz"
    raise AssertionError(f"Teach this test to plant a secret in {path}")


def drawn(holder):
    boxes = holder.columns if isinstance(holder, fields.Rows) else holder.fields
    return [each for each in boxes if each.place != "later"]


def secrets_of(kind, phone):
    def has_one(field):
        return field.secret or (isinstance(field, fields.Rows) and any(map(has_one, drawn(field))))

    return {each.name: planted(each, phone) for each in drawn(kind) if has_one(each)}
