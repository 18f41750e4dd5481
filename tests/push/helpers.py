from dailydeal.tables.models import Place

PAGE = "/you/notifications/"
SAVE = "#notifications button"


def opens_the_table(name):
    Place.objects.filter(name=name).update(here_until=None)


def titles(messages):
    return [message["title"] for message in messages]
