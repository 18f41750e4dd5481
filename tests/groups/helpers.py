"""Steps that a visitor takes through a group's pages."""

from testkit.steps import confirm


class Circle:
    """A group made through its pages: where it is, and how others are invited."""

    def __init__(self, founder, name="The Parkers", nickname="Ann"):
        page = confirm(founder, "/groups/", name=name, nickname=nickname)
        self.path = page.path
        self.invitation = page.values("#link", "value")[0]

    def join(self, visitor, nickname):
        return confirm(visitor, self.invitation, nickname=nickname)

    def nicknames(self, visitor):
        return [
            node.text() for node in visitor.get(f"{self.path}members/").all(".group-members bdi")
        ]


def rows(page, section):
    """The text of each cell of the #day or #week table."""
    for avatar in page.all(f"{section} svg"):
        avatar.decompose()
    return [
        [cell.text().strip() for cell in row.css("th, td")]
        for row in page.all(f"{section} tbody tr")
    ]
