"""Plays one conversation, in any condition."""

from collections.abc import Sequence
from dataclasses import replace

from recipe_engine.benchmark.instruction import (
    FULL_MARKS,
    Instruction,
    Piece,
    Score,
    in_turns,
    shards_in,
)
from recipe_engine.benchmark.recipe_examples import ExampleAssessor, RecipeExample
from recipe_engine.benchmark.records import (
    CHECKED_CONDITIONS,
    ONE_TURN_CONDITIONS,
    RULES,
    Conversation,
    Method,
    Trial,
    Turn,
    TurnCandidate,
)
from recipe_engine.benchmark.simulation import prompts
from recipe_engine.benchmark.simulation.budget import StoppedError
from recipe_engine.benchmark.simulation.calls import Calls
from recipe_engine.benchmark.simulation.requests import revision_request, whole_request
from recipe_engine.benchmark.simulation.simulators import (
    NO_SHARD,
    ModelSimulator,
    ReplyReading,
    Rules,
    Simulator,
)
from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.providers.call import Call, Reply, Usage
from recipe_engine.providers.failures import CutOffError, ModelRefusedError
from recipe_engine.runs.drafting import Ask, Drafting, Repairs
from recipe_engine.runs.prompt import compose
from recipe_engine.runs.records import RunError
from recipe_engine.runs.request import RunRequest

# A simulator may reveal nothing, and would then never end.
TURNS_FOR_EACH_SHARD = 2
_USERS_TEMPERATURE = 1.0


async def play(
    trial: Trial, instruction: Instruction, method: Method, calls: Calls
) -> tuple[Conversation, RecipeEngineError | None]:
    """Give the conversation, with the error that left it without a score, if one did."""
    player = _Player(trial, instruction, method, calls)
    try:
        score, fault = await player.play(), None
    except StoppedError:
        raise
    except RecipeEngineError as error:
        score, fault = None, error
    conversation = Conversation(
        **trial._asdict(),
        context=instruction.context(),
        turns=tuple(player.turns),
        score=score,
        error=fault and RunError.of(fault),
        stopped_early=player.stopped_early,
        met_turn_cap=player.met_turn_cap,
        helper_usage=calls.helper_usage,
    )
    return conversation, fault


class _Player:
    def __init__(
        self, trial: Trial, instruction: Instruction, method: Method, calls: Calls
    ) -> None:
        self.turns: list[Turn] = []
        self.stopped_early = self.met_turn_cap = False
        self._trial = trial
        self._instruction = instruction
        self._context = instruction.context()
        self._pieces = instruction.pieces()
        self._method = method
        self._calls = calls
        self._judge = calls.helper("judge", method.judge) if method.judge else None
        self._assessor: ExampleAssessor | None = None
        if isinstance(instruction, RecipeExample):
            self._assessor = ExampleAssessor(instruction, calls.judge_of_drafts())
        self._simulator: Simulator = Rules()
        if method.simulator != RULES and not instruction.in_order:
            given = method.user_temperature
            temperature = _USERS_TEMPERATURE if given is None else given
            self._simulator = ModelSimulator(
                speak=calls.helper("simulator", method.simulator, temperature),
                examine=calls.helper("simulator", method.simulator),
            )
        self._reader = Rules() if instruction.is_draft else self._simulator

    async def play(self) -> float:
        """Give the score of the last attempt, or 0 if there was none."""
        pieces, condition = self._pieces, self._trial.condition
        language = self._instruction.language()
        every_id = tuple(piece.id for piece in pieces)
        if condition == "full":
            await self._turn(self._instruction.original(), ())
        elif condition == "concat":
            await self._turn(prompts.concat(pieces, language), every_id)
        elif condition == "recipe":
            await self._turn(prompts.bullets(pieces), every_id, whole_request(self._instruction))
        elif condition in CHECKED_CONDITIONS:
            await self._best_draft(prompts.bullets(pieces), every_id)
        else:
            unsaid = await self._chat()
            self.stopped_early = self._solved and bool(unsaid)
            self.met_turn_cap = not self._solved and bool(unsaid)
            if condition == "recap" and not self._solved:
                await self._turn(
                    prompts.recap(pieces, language), tuple(piece.id for piece in unsaid)
                )
        if self._assessor:
            await self._score_last_draft(self._assessor)
        elif self._instruction.judged:
            await self._score_last_turn()
        scores = [turn.score for turn in self.turns if turn.score is not None]
        return scores[-1] if scores else 0.0

    @property
    def _solved(self) -> bool:
        is_right = bool(self.turns) and self.turns[-1].score == FULL_MARKS
        return is_right and self._instruction.ends_when_solved

    async def _chat(self) -> list[Piece]:
        """Say a shard a turn, and give those that were never said."""
        said: list[Piece] = []
        unsaid = in_turns(self._pieces, self._method.shards)
        most_turns = TURNS_FOR_EACH_SHARD * len(unsaid)
        while unsaid and not self._solved and len(said) < most_turns:
            new = await self._simulator.next_message(self.turns, unsaid) if said else unsaid[0]
            given = shards_in([piece for piece in unsaid if piece.id == new.id])
            unsaid = [piece for piece in unsaid if piece.id != new.id]
            user, composed = new.text, None
            if self._trial.condition == "snowball":
                shards = [piece for piece in said if piece.id != NO_SHARD]
                user = prompts.snowball(shards, new, self._instruction.language())
            said.append(new)
            if self._trial.condition == "revise":
                composed = revision_request(self._instruction, shards_in(said), None)
            elif self._trial.condition == "revise-draft":
                drafts = (turn.reply for turn in reversed(self.turns) if turn.reply.strip())
                composed = revision_request(self._instruction, shards_in(said), next(drafts, None))
            await self._turn(user, tuple(piece.id for piece in given), composed)
        return shards_in(unsaid)

    async def _turn(
        self, user: str, shard_ids: tuple[int, ...], composed: RunRequest | None = None
    ) -> None:
        call = (
            composed.call(compose(composed))
            if composed
            else Call(prompts.chat(self._context, self.turns, user))
        )
        reply = await self._calls.assistant(self._trial.model, call)
        prompt = call.messages if composed else None
        self.turns.append(
            Turn(user=user, shard_ids=shard_ids, prompt=prompt, reply="", usage=reply.usage)
        )
        await self._take(reply)

    async def _best_draft(self, user: str, shard_ids: tuple[int, ...]) -> None:
        request = whole_request(self._instruction)
        call, model = request.call(compose(request)), self._trial.model
        assert self._assessor

        def ask(asked: Call) -> Ask:
            return lambda _: self._calls.assistant(model, asked)

        def ask_to_repair(text: str, findings: Sequence[Finding]) -> Ask:
            return ask(request.call(compose(replace(request, draft=text, to_repair=findings))))

        if self._trial.condition == "recipe-repair":
            repairs = Repairs(self._method.repairs or 1, ask_to_repair)
            drafting = Drafting(self._assessor, ask(call), 1, repairs)
        else:
            drafting = Drafting(self._assessor, ask(call), self._method.candidates or 1)
        try:
            best = await drafting.write()
        finally:
            # Those before an error were paid for too.
            if made := tuple(
                TurnCandidate(
                    reply=each.reply.text, usage=each.reply.usage, chosen=each is drafting.best
                )
                for each in drafting.drafts
            ):
                turn = Turn(user=user, shard_ids=shard_ids, prompt=call.messages, reply="")
                self.turns.append(turn)
                self._note(candidates=made, usage=Usage.total(each.usage for each in made))
        await self._take(best.reply)

    async def _take(self, reply: Reply) -> None:
        """Read the reply to the last turn, and score it."""
        self._note(reply=reply.text, cut_off=isinstance(reply.error, CutOffError))
        if reply.text.strip():
            is_chat = self._trial.condition not in ONE_TURN_CONDITIONS
            reading = await self._reader.read(self._instruction, self.turns[-1], is_chat)
        else:
            reading = ReplyReading(
                "refusal" if isinstance(reply.error, ModelRefusedError) else "missing"
            )
        self._note(**reading._asdict())
        if self._assessor and reading.answer is not None:
            self._note(statuses=await self._assessor.statuses_by_the_rules(reading.answer))
        elif not self._instruction.judged:
            await self._score_last_turn()

    async def _score_last_turn(self) -> None:
        if (answer := self.turns[-1].answer) is not None:
            self._note_score(await self._instruction.score(answer, self._judge))

    async def _score_last_draft(self, assessor: ExampleAssessor) -> None:
        drafts = [(n, turn.answer) for n, turn in enumerate(self.turns) if turn.answer is not None]
        for number, draft in drafts[-1:]:
            self._note_score(await assessor.score(draft), number)

    def _note_score(self, score: Score, turn: int = -1) -> None:
        self._note(turn, score=score.value, detail=mended(score.detail), statuses=score.statuses)

    def _note(self, turn: int = -1, /, **fields: object) -> None:
        self.turns[turn] = self.turns[turn].model_copy(update=fields)
