"""Two Ray nodes on loopback. Ray probes for cloud metadata and for its own address, so they run
only in a network namespace that has loopback alone."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil

ADDRESS = "127.0.0.1:6379"
# With a process namespace too, nothing that Ray starts can outlive the command.
_UNSHARE = [
    "unshare",
    "--map-root-user",
    "--net",
    "--pid",
    "--mount-proc",
    "--fork",
    "--kill-child",
]
_WITH_LOOPBACK = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
_SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_health_check_initial_delay_ms": "0",
    "RAY_health_check_period_ms": "500",
    "OPENBLAS_NUM_THREADS": "1",
}


def can_isolate():
    try:
        return isolated(["true"], capture_output=True).returncode == 0
    except FileNotFoundError:
        return False


def isolated(command, **options):
    env = {name: text for name, text in os.environ.items() if "proxy" not in name.lower()}
    env["RAY_AUTH_TOKEN"] = secrets.token_hex(32)
    return subprocess.run([*_UNSHARE, *_WITH_LOOPBACK, *command], env=env | _SETTINGS, **options)


@contextmanager
def two_nodes():
    """Each has one core. It gives a function that kills the second as a power cut would."""
    assert [name for _, name in socket.if_nameindex() if _is_up(name)] == ["lo"], "not isolated"
    ray = [str(Path(sys.executable).with_name("ray")), "start", "--disable-usage-stats"]
    ray += ["--num-cpus=1", "--node-ip-address=127.0.0.1", "--object-store-memory=200000000"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        head = ["--head", "--include-dashboard=false", f"--temp-dir={folder}"]
        subprocess.run([*ray, *head], check=True, stdout=subprocess.DEVNULL)
        before = {*psutil.pids()}
        subprocess.run([*ray, f"--address={ADDRESS}"], check=True, stdout=subprocess.DEVNULL)
        (raylet,) = (
            p for p in psutil.process_iter() if p.pid not in before and p.name() == "raylet"
        )

        def kill_the_second():
            for process in (raylet, *raylet.children(recursive=True)):
                process.kill()

        yield kill_the_second


def _is_up(name):
    return psutil.net_if_stats()[name].isup
