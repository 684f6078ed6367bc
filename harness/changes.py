"""What the page does with a `changes` message."""


def with_changes(state, changes):
    events = state["view"]["events"] + changes["events"]
    return state | changes["state"] | {"view": state["view"] | changes["view"] | {"events": events}}
