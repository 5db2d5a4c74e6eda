"""Plays one conversation, in any condition."""

from recipe_engine.benchmark.instruction import FULL_MARKS, Instruction, Piece
from recipe_engine.benchmark.records import RULES, Conversation, Method, Trial, Turn
from recipe_engine.benchmark.simulation import prompts
from recipe_engine.benchmark.simulation.calls import Calls
from recipe_engine.benchmark.simulation.simulators import (
    NO_SHARD,
    ModelSimulator,
    Reading,
    Rules,
    Simulator,
)
from recipe_engine.errors import RecipeEngineError
from recipe_engine.prompt import Message
from recipe_engine.run import RunError
from recipe_engine.text import mended

# A simulator may reveal nothing, and would then never end.
TURNS_FOR_EACH_SHARD = 2
_USERS_TEMPERATURE = 1.0


async def play(
    trial: Trial, instruction: Instruction, method: Method, calls: Calls
) -> Conversation:
    game = _Game(trial, instruction, method, calls)
    try:
        score, error = await game.play(), None
    except RecipeEngineError as fault:
        score, error = None, RunError(code=fault.code, message=fault.message)
    return Conversation(
        **trial._asdict(),
        context=instruction.context(),
        turns=tuple(game.turns),
        score=score,
        error=error,
        stopped_early=game.stopped_early,
        met_turn_cap=game.met_turn_cap,
        helper_usage=calls.helper_usage,
    )


class _Game:
    def __init__(
        self, trial: Trial, instruction: Instruction, method: Method, calls: Calls
    ) -> None:
        self.turns: list[Turn] = []
        self.stopped_early = self.met_turn_cap = False
        self._trial = trial
        self._instruction = instruction
        self._context = instruction.context()
        self._pieces = instruction.pieces()
        self._calls = calls
        self._judge = calls.helper("judge", method.judge) if method.judge else None
        self._simulator: Simulator = Rules()
        if method.simulator != RULES and not instruction.in_order:
            self._simulator = ModelSimulator(
                speak=calls.helper("simulator", method.simulator, _USERS_TEMPERATURE),
                examine=calls.helper("simulator", method.simulator),
            )

    async def play(self) -> float:
        """The score of the last attempt, or 0 if there was none."""
        pieces, condition = self._pieces, self._trial.condition
        every_id = tuple(piece.id for piece in pieces)
        if condition == "full":
            await self._turn(self._instruction.original(), ())
        elif condition == "concat":
            await self._turn(prompts.concat(pieces), every_id)
        elif condition == "recipe":
            prompt = prompts.composed(self._context, pieces)
            await self._turn(prompts.bullets(pieces), every_id, prompt)
        else:
            unsaid = await self._chat()
            self.stopped_early = self._solved and bool(unsaid)
            self.met_turn_cap = not self._solved and bool(unsaid)
            if condition == "recap" and not self._solved:
                await self._turn(prompts.recap(pieces), tuple(piece.id for piece in unsaid))
        if self._instruction.judged:
            await self._score_last_turn()
        scores = [turn.score for turn in self.turns if turn.score is not None]
        return scores[-1] if scores else 0.0

    @property
    def _solved(self) -> bool:
        return bool(self.turns) and self.turns[-1].score == FULL_MARKS

    async def _chat(self) -> list[Piece]:
        """Returns the shards that were never said."""
        said: list[Piece] = []
        unsaid = self._pieces
        while unsaid and not self._solved and len(said) < TURNS_FOR_EACH_SHARD * len(self._pieces):
            new = unsaid[0]
            if said:
                new = await self._simulator.next_message(said, unsaid, self.turns[-1].reply)
            unsaid = [piece for piece in unsaid if piece.id != new.id]
            user, prompt = new.text, None
            if self._trial.condition == "snowball":
                user = prompts.snowball([piece for piece in said if piece.id != NO_SHARD], new)
            said.append(new)
            if self._trial.condition == "revise":
                prompt = prompts.composed(self._context, said[:1], notes=said[1:])
            await self._turn(user, () if new.id == NO_SHARD else (new.id,), prompt)
        return unsaid

    async def _turn(
        self, user: str, shard_ids: tuple[int, ...], prompt: tuple[Message, ...] | None = None
    ) -> None:
        messages = prompt or prompts.chat(self._context, self.turns, user)
        reply = await self._calls.assistant(self._trial.model, messages)
        self.turns.append(
            Turn(
                user=user,
                shard_ids=shard_ids,
                prompt=prompt,
                reply=reply.text,
                usage=reply.usage,
                cut_off=reply.ending == "output_cut_off",
            )
        )
        if reply.text.strip():
            reading = await self._simulator.read(self._instruction, reply.text)
        else:
            reading = Reading("refusal" if reply.ending == "model_refused" else "missing")
        self._note(**reading._asdict())
        if not self._instruction.judged:
            await self._score_last_turn()

    async def _score_last_turn(self) -> None:
        if (answer := self.turns[-1].answer) is not None:
            score = await self._instruction.score(answer, self._judge)
            self._note(score=score.value, detail=mended(score.detail))

    def _note(self, **fields: object) -> None:
        self.turns[-1] = self.turns[-1].model_copy(update=fields)
