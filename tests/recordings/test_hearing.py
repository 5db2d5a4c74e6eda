import gc
import re
import subprocess
import sys

import psutil
import pytest
from typer.testing import CliRunner

from recipe_engine import RecipeEngineError
from recipe_engine.cli import app
from recipe_engine.speech.passages import Segment
from tests.recordings.samples import (
    INTERVIEW,
    QUESTION,
    QUOTE,
    encoded,
    silence,
    speech,
    transcript,
)
from tests.stand_in import Answer, body, error, eventually, keep_alive_for_ever, says


@pytest.fixture
def add(engine, stand_in, tmp_path):
    stand_in.will(transcript())

    def add(data, transcriber="whisper-1", **options):
        (file := tmp_path / "recording.m4a").write_bytes(data)
        return engine.sources.add(file, transcriber=transcriber, **options)

    return add


def refusal(add, *arguments, **options):
    with pytest.raises(RecipeEngineError) as caught:
        add(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    ("form", "codec"),
    [("wav", "pcm_s16le"), ("ipod", "aac"), ("mp4", "aac"), ("mov", "aac"), ("webm", "libopus")],
)
def test_times_count_from_the_start_of_any_kind_of_file(add, stand_in, form, codec):
    source = add(encoded(silence(61), speech(), form=form, codec=codec), language="en")
    assert source.passages[0].start_seconds == pytest.approx(61.4, abs=0.4)
    assert source.passages[0].time_code == "00:01:01"
    [request] = stand_in.requests
    assert (request.path, request.body["language"]) == ("/v1/audio/transcriptions", b"en")
    assert len(request.body["file"]) < 10 * 32_000  # The silence is not sent.


def test_no_model_is_asked_about_silence_noise_or_music(add, stand_in):
    from recipe_engine.benchmark.speed.speech import without_speech

    assert refusal(add, encoded(*without_speech(8).values())).code == "source_empty"
    assert stand_in.requests == []


def test_a_quiet_voice_is_heard(add):
    assert QUOTE in add(encoded(speech() / 50)).text


def test_skipped_speech_is_heard_again_or_marked(add, stand_in):
    first = body(200, {"text": "", "segments": [{"start": 0, "end": 2.9, "text": QUESTION}]})
    stand_in.will(first, body(200, {"text": QUOTE}), first, body(200, {"text": ""}))
    assert add(encoded(speech())).text == f"{QUESTION}\n\n{QUOTE}"
    assert add(encoded(speech(), silence(1))).text == f"{QUESTION}\n\n[inaudible]"


def test_what_was_heard_is_not_heard_again_after_a_failure(add, stand_in):
    stand_in.will(body(200, {"text": "One."}), error(400), body(200, {"text": "Two."}))
    data = encoded(speech(), silence(35), speech())
    assert refusal(add, data, "gpt-4o-transcribe").code == "provider_error"
    seen = []
    assert add(data, "gpt-4o-transcribe", on_progress=seen.append).text == "One.\n\nTwo."
    assert 0 < seen[0].heard_seconds < seen[-1].heard_seconds == seen[-1].seconds


def test_a_transcription_survives_a_killed_worker(stand_in, engine, monkeypatch, tmp_path):
    from recipe_engine.recordings.service import RecordingService, Upload

    (file := tmp_path / "a.wav").write_bytes(encoded(speech(), silence(35), speech()))
    stand_in.will(
        body(200, {"text": "One."}), Answer(keep_alive_for_ever()), body(200, {"text": "Two."})
    )
    upload = Upload(file, "a.wav", None, "gpt-4o-transcribe")
    queued = engine._runs.submit(lambda runs: RecordingService(runs).queue(upload)).result()
    for has_got_there in (
        lambda: len(stand_in.requests) == 2,
        lambda: engine.sources.get(queued.id).recording.status == "done",
    ):
        with subprocess.Popen([sys.executable, "-m", "recipe_engine", "worker"]) as worker:
            try:
                eventually(has_got_there)
            finally:
                worker.kill()
    assert engine.sources.get(queued.id).text == "One.\n\nTwo."


def test_sound_stays_on_this_machine_unless_a_provider_is_named(engine, stand_in, monkeypatch):
    async def hear(*_):
        return []

    for method in ("hear", "is_bilingual"):
        monkeypatch.setattr(f"recipe_engine.speech.local.LocalTranscriber.{method}", hear)
    recording = engine.read(INTERVIEW).recording
    assert (recording.transcriber, recording.provider) == ("local:small", None)
    assert stand_in.requests == []


def test_speech_in_two_languages_is_heard_an_utterance_at_a_time(engine, monkeypatch):
    async def is_bilingual(*_):
        return True

    async def hear(_, samples, language):
        return [Segment(0, len(samples) / 16_000, "Words.")]

    monkeypatch.setattr("recipe_engine.speech.local.LocalTranscriber.is_bilingual", is_bilingual)
    monkeypatch.setattr("recipe_engine.speech.local.LocalTranscriber.hear", hear)
    assert [round(each.start_seconds) for each in engine.read(INTERVIEW).passages] == [0, 3, 6]
    assert len(engine.sources.add(INTERVIEW, language="en").passages) == 1


def test_refusals_name_their_cause(add, monkeypatch):
    assert "damaged" in refusal(add, b"not sound").message
    assert "damaged" in refusal(add, b"#EXTM3U\n#EXTINF:1,\nother.mp3\n").message
    assert "tiny, base, small" in refusal(add, encoded(speech()), "local:huge").message
    assert "en or ja" in refusal(add, encoded(speech()), language="fr").message
    monkeypatch.setattr("recipe_engine.speech.transcribers.is_installed", lambda: False)
    assert 'pip install ".[embedded]"' in refusal(add, encoded(speech())).message


def test_a_file_that_is_cut_off_says_so(add):
    whole = encoded(speech(), silence(20), form="mp3", codec="libmp3lame")
    assert "cut off" in add(whole[: len(whole) // 2]).warnings[-1]


def test_on_the_command_line(stand_in, team, tmp_path, monkeypatch):
    def recipe(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)))
        assert result.exit_code == 0, result.output
        return result

    monkeypatch.setenv("RECIPE_TRANSCRIBER", "x-diarize")
    team("quoted", "instructions: Write.\nrequirements: [{text: Quote., check: quotes}]")
    stand_in.will(transcript(), says(f'"{QUOTE}"'))
    told = recipe("run", "quoted", INTERVIEW).stderr
    assert "quotes (machine heard)" in told
    assert "interview.mp3, 00:00:06" in told
    source_id = recipe("source", "add", INTERVIEW).stdout.strip()
    recipe("source", "rename-speaker", source_id, "Speaker B", "Maren")
    recipe("source", "correct", source_id, 1, "It carries 180.")
    recipe("source", "confirm", source_id, 2)
    assert recipe("source", "show", source_id).stdout.splitlines() == [
        f"0? 00:00:00 Speaker A: {QUESTION}",
        "1  00:00:03 Maren: It carries 180.",
        f"2  00:00:06 {QUOTE}",
    ]
    recipe("source", "audio", source_id, 2, "-o", tmp_path / "quote.wav")
    assert (tmp_path / "quote.wav").read_bytes().startswith(b"RIFF")
    assert "machine heard" not in recipe("run", "quoted", source_id).stderr


@pytest.mark.real_model
def test_whisper_hears_the_interview(make_engine):
    source = make_engine().sources.add(INTERVIEW, transcriber="local:tiny")
    # The tiny model hears the verb as "leaves" on some machines, and as "leads" on others.
    heard = re.compile("last boat lea(ves|ds) at night")
    [passage] = [each for each in source.passages if heard.search(each.text)]
    assert "180 passengers" in source.text
    assert passage.start_seconds < 7 < passage.end_seconds


def test_memory_does_not_grow_with_the_parts_that_are_decoded(tmp_path):
    from recipe_engine.speech.audio import Audio, write_parts

    (file := tmp_path / "a.wav").write_bytes(encoded(silence(60)))
    write_parts(file, tmp_path)
    audio, sizes = Audio(6000, lambda _: (tmp_path / "0").read_bytes()), []
    gc.disable()  # The commands collect garbage rarely.
    try:
        for minute in range(20):
            audio.samples(60 * minute, 60 * minute + 1)
            sizes.append(psutil.Process().memory_info().rss)
    finally:
        gc.enable()
    assert sizes[-1] - sizes[4] < 50 * 2**20
