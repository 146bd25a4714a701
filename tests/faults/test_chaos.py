from rig.chaos.command import main


def test_a_short_seed_with_every_kind_of_fault_breaks_no_promise(capsys):
    code = main(["--seed", "1", "--operations", "150", "--faults", "14"])

    report = capsys.readouterr().out
    assert code == 0, report
    assert "150 operations, 14 faults, 0 violations" in report
    assert "privacy changes" in report
    assert "postgres read-only" in report
    # The report leaves out what never happened.
    for reviewing in ("approvals", "blocks", "held URLs tried", "public writes of once held versions"):
        assert reviewing in report
    for hiding in (
        "withdrawals round an outage",
        "blocked URLs tried in an outage",
        "decisions refused as stale",
    ):
        assert hiding in report
    for editing in ("turns and crops", "edited pictures compared", "files lost and repaired"):
        assert editing in report
    for visiting in ("lazy files shown by signed links", "lazy files compared"):
        assert visiting in report
