import subprocess
import sys

import pytest

PRELUDE = """
import os, signal, time
from inpieces.parallel import map_on_all_cores, meanwhile
os.sched_getaffinity = lambda _: {0, 1}
"""
KILLED_WHILE_WORKING = """
def work(n):
    os.kill(os.getpid(), signal.SIGKILL) if n else time.sleep(90)
"""
KILLED_WHILE_ANSWERING = """
from multiprocessing.connection import Connection
def send_half(pipe, data):
    os.write(pipe.fileno(), data[: len(data) // 2 + 2])
    os.kill(os.getpid(), signal.SIGKILL)
def work(n):
    Connection._send = send_half
    return "result" if n else time.sleep(90)
"""

forks = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")


def run(script):
    """In a process of its own, since only one with a single thread forks."""
    command = [sys.executable, "-c", PRELUDE + script]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def output(process):
    try:
        return process.communicate(timeout=30)[0].strip()
    except subprocess.TimeoutExpired:
        process.kill()
        pytest.fail("the process, or a worker, still holds the output open")


def test_results_come_in_order():
    process = run("print(map_on_all_cores(lambda n: n * n, range(200)))")
    assert output(process) == str([n * n for n in range(200)])


def test_an_error_in_a_job_reaches_the_caller():
    process = run("""
try:
    map_on_all_cores(lambda n: open(f"/absent/{n}") if n == 3 else n, range(4))
except FileNotFoundError as error:
    print(error.filename)
""")
    assert output(process) == "/absent/3"


@forks
def test_work_done_meanwhile_is_another_process_s_and_is_used_after_the_block():
    process = run("""
with meanwhile(os.getppid, lambda parent: print(parent == os.getpid())):
    print("block")
""")
    assert output(process) == "block\nTrue"


def test_workers_end_when_their_parent_is_killed():
    process = run("map_on_all_cores(lambda _: (print(flush=True), time.sleep(90)), range(4))")
    process.stdout.readline()
    process.kill()
    assert output(process) == ""


@forks
@pytest.mark.parametrize(
    "work", [KILLED_WHILE_WORKING, KILLED_WHILE_ANSWERING], ids=["working", "answering"]
)
def test_a_killed_worker_ends_the_work_with_one_line(work):
    process = run(f"""{work}
try:
    map_on_all_cores(work, range(2))
except ChildProcessError as error:
    print(error)
""")
    [line] = output(process).splitlines()
    assert "worker process was stopped" in line
