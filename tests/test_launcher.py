import pytest

import run


@pytest.mark.parametrize(
    ("arguments", "program", "extras"),
    [
        ([], ["drifting", "serve"], (False, False)),
        (["--lan", "--port", "9"], ["drifting", "serve", "--lan", "--port", "9"], (False, False)),
        (["--database=postgresql://db"], ["drifting", "serve", "--database=postgresql://db"], (True, False)),
        (["roll", "-3"], ["drifting", "roll", "-3"], (False, False)),
        (["test", "-k", "odds"], ["pytest", "--numprocesses=auto", "-k", "odds"], (True, True)),
    ],
)
def test_the_launcher_installs_what_a_command_needs_and_hands_over(monkeypatch, arguments, program, extras):
    installed = []

    def become(command):
        raise SystemExit(command)

    monkeypatch.chdir(run.ROOT)
    monkeypatch.setattr(run, "install", lambda postgres, tests: installed.append((postgres, tests)))
    monkeypatch.setattr(run, "become", become)
    with pytest.raises(SystemExit) as handover:
        run.main(arguments)
    assert (installed, handover.value.code) == ([extras], program)
