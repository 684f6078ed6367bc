"""What each message from a seat does, and its answer for the sender alone."""

import asyncio
from dataclasses import dataclass

from blackace.rules.cards import Seat
from blackace.rules.refusals import Refusal
from blackace.server.api import requests
from blackace.server.api.context import Context
from blackace.server.api.limiter import Caller
from blackace.server.compute.answers import Progress
from blackace.server.domain import commands
from blackace.server.domain.seating import Origin
from blackace.server.domain.state import TableState
from blackace.server.domain.tokens import hash_of, new_token
from blackace.server.tables import messages
from blackace.server.tables.disclosure import replay
from blackace.server.tables.finished_rounds import finished_round
from blackace.server.tables.live import Command, LiveTable
from blackace.server.tables.selections import verdict_on
from blackace.server.tables.viewer import Viewer


@dataclass(frozen=True, slots=True)
class SeatHandlers:
    context: Context
    caller: Caller
    table: LiveTable
    viewer: Viewer
    seat: Seat

    async def answer(self, message: requests.Message) -> messages.Outgoing | None:
        """Raises `Refusal`."""
        table, seat = self.table, self.seat
        match message:
            case requests.Act(version=version, action=action):
                await self._change(lambda state: commands.act(state, seat, version, action))
            case requests.Ready(round=ended):
                await self._change(lambda state: commands.ready(state, seat, ended))
            case requests.Ping() | requests.Check():
                return self.answer_from_memory(message)
            case requests.Advice():
                return await self._advice(message)
            case requests.Replay():
                return await self._replay(message)
            case requests.Review():
                return await self._review(message)
            case requests.TryAgain():
                return await self._try_again(message)
            case requests.Chat(phrase=phrase):
                table.announce({"type": "chat", "seat": seat, "phrase": phrase})
            case requests.Autoplay(on=on):
                await self._change(lambda state: commands.autoplay(state, seat, on))
            case requests.HandOver(seat=absent):
                await self._change(
                    lambda s: commands.hand_over(s, absent, table.is_online(absent), table.waited)
                )
                table.announce({"type": "notice", "code": "handed_over", "seat": absent})
            case requests.ChangeSettings(settings=asked):
                await self._change(
                    lambda s: commands.change_settings(
                        s, seat, asked.applied_to(s.seating.settings)
                    )
                )
            case requests.AddBot(bot=level):
                await self._change(lambda state: commands.add_bot(state, seat, level))
            case requests.NewLink():
                return await self._new_link(message)
            case requests.Hello():
                raise Refusal("already_seated")
        return None

    def answer_from_memory(
        self, message: requests.Ping | requests.Check
    ) -> messages.Pong | messages.Checked:
        if isinstance(message, requests.Ping):
            return {"type": "pong", "id": message.id}
        verdict = verdict_on(self.table.view(self.seat), message.cards)
        return {"type": "checked", "id": message.id, "version": self.table.state.version, **verdict}

    async def _change(self, command: Command) -> None:
        await self.table.change(command, by=self.viewer)

    async def _new_link(self, asked: requests.NewLink) -> messages.Link:
        table, lost, token = self.table, asked.seat, new_token()
        await table.replace_token(self.viewer, self.seat, lost, hash_of(token))
        table.announce({"type": "notice", "code": "new_link", "seat": lost})
        return {"type": "link", "id": asked.id, "seat": lost, "token": token}

    async def _advice(self, asked: requests.Advice) -> messages.AdviceAnswer:
        table, seat = self.table, self.seat
        version, view = table.state.version, table.view(seat)
        if not table.state.seating.settings.advice:
            raise Refusal("advice_not_allowed")
        if view.turn != seat:
            raise Refusal("not_your_turn")
        # Asking twice gives the same advice, with suits that nobody else can predict.
        advice = await table.services.bots.advise(view, f"{self.viewer.token_hash} {version}")
        await self._change(lambda state: commands.note_advice(state, seat, version))
        return {"type": "advice", "id": asked.id, "version": version, **advice}

    async def _finished(self, asked: requests.LookBack) -> tuple[TableState, messages.WhichRound]:
        self.caller.spend("downloads")
        finished = await finished_round(self.table, asked.match, asked.round)
        return finished, {"match": finished.match_number, "round": finished.round_number}

    async def _replay(self, asked: requests.Replay) -> messages.ReplayAnswer:
        finished, which = await self._finished(asked)
        steps = await asyncio.to_thread(replay, finished, self.seat)
        return {"type": "replay", "id": asked.id, **which, **steps}

    async def _review(self, asked: requests.Review) -> messages.ReviewAnswer:
        finished, which = await self._finished(asked)
        assert finished.round

        def tell(progress: Progress) -> None:
            news: messages.ReviewProgress = {"type": "review_progress", **which, **progress}
            self.viewer.outlet.send_now(news)

        with self.caller.holding("reviews"):
            review = await self.table.services.reviewer.review(finished.round, self.seat, tell)
        return {"type": "review", "id": asked.id, **which, **review}

    async def _try_again(self, asked: requests.TryAgain) -> messages.Practice:
        finished, which = await self._finished(asked)
        origin = Origin(self.table.code, self.seat, which["match"], which["round"], asked.action)
        events = commands.open_practice(finished, origin, hash_of(token := new_token()))
        code = await self.context.open_table(self.caller, events)
        return {
            "type": "practice",
            "id": asked.id,
            "table": code,
            "seat": self.seat,
            "token": token,
        }
