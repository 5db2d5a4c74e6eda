"""Plays one conversation, in any condition."""

from recipe_engine.benchmark.instruction import FULL_MARKS, Instruction, Piece
from recipe_engine.benchmark.recipe_examples import ExampleAssessor, RecipeExample
from recipe_engine.benchmark.records import RULES, Conversation, Method, Trial, Turn, TurnCandidate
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
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.providers.call import Call, Reply, Usage
from recipe_engine.providers.failures import CutOffError, ModelRefusedError
from recipe_engine.runs.drafting import Drafting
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
        self._most_candidates = method.candidates or 1
        self._calls = calls
        self._judge = calls.helper("judge", method.judge) if method.judge else None
        self._assessor: ExampleAssessor | None = None
        if isinstance(instruction, RecipeExample):
            self._assessor = ExampleAssessor(instruction.request, calls.judge_of_drafts())
        self._simulator: Simulator = Rules()
        if method.simulator != RULES and not instruction.in_order:
            self._simulator = ModelSimulator(
                speak=calls.helper("simulator", method.simulator, _USERS_TEMPERATURE),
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
        elif condition == "recipe-candidates":
            await self._best_candidate(prompts.bullets(pieces), every_id)
        else:
            unsaid = await self._chat()
            self.stopped_early = self._solved and bool(unsaid)
            self.met_turn_cap = not self._solved and bool(unsaid)
            if condition == "recap" and not self._solved:
                await self._turn(
                    prompts.recap(pieces, language), tuple(piece.id for piece in unsaid)
                )
        if self._instruction.judged:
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
        unsaid = self._pieces
        while unsaid and not self._solved and len(said) < TURNS_FOR_EACH_SHARD * len(self._pieces):
            new = unsaid[0]
            if said:
                new = await self._simulator.next_message(said, unsaid, self.turns[-1].reply)
            unsaid = [piece for piece in unsaid if piece.id != new.id]
            user, composed = new.text, None
            if self._trial.condition == "snowball":
                shards = [piece for piece in said if piece.id != NO_SHARD]
                user = prompts.snowball(shards, new, self._instruction.language())
            said.append(new)
            if self._trial.condition == "revise":
                composed = revision_request(self._instruction, said, None)
            elif self._trial.condition == "revise-draft":
                drafts = (turn.reply for turn in reversed(self.turns) if turn.reply.strip())
                composed = revision_request(self._instruction, said, next(drafts, None))
            await self._turn(user, () if new.id == NO_SHARD else (new.id,), composed)
        return unsaid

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

    async def _best_candidate(self, user: str, shard_ids: tuple[int, ...]) -> None:
        request = whole_request(self._instruction)
        call, model = request.call(compose(request)), self._trial.model
        assert self._assessor
        drafting = Drafting(
            self._assessor, lambda _: self._calls.assistant(model, call), self._most_candidates
        )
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
            reading = await self._reader.read(self._instruction, reply.text)
        else:
            reading = ReplyReading(
                "refusal" if isinstance(reply.error, ModelRefusedError) else "missing"
            )
        self._note(**reading._asdict())
        if not self._instruction.judged:
            await self._score_last_turn()

    async def _score_last_turn(self) -> None:
        if (answer := self.turns[-1].answer) is not None:
            if self._assessor:
                score = await self._assessor.score(answer)
            else:
                score = await self._instruction.score(answer, self._judge)
            self._note(score=score.value, detail=mended(score.detail), statuses=score.statuses)

    def _note(self, **fields: object) -> None:
        self.turns[-1] = self.turns[-1].model_copy(update=fields)
