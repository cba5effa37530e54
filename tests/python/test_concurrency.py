"""Threads, Ctrl-C, forked workers and Dask."""

import importlib
import multiprocessing
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from distributed import Client

import gridsolve

MASK = np.random.default_rng(0).random((2500, 2500)) > 0.0005
SERIES = np.random.default_rng(1).normal(size=(2, 4000))


def large_answers(_=None):
    return gridsolve.largest_circle(MASK), gridsolve.dtw(*SERIES)


def test_calls_from_several_threads():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(large_answers, range(8))) == [large_answers()] * 8


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_worker_forked_after_threads_have_run():
    expected = large_answers()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(large_answers, range(4)).get(120) == [expected] * 4


def test_other_threads_run_during_a_call():
    series = np.arange(20_000.0)
    steps = []
    go = threading.Event()
    other = threading.Thread(target=lambda: go.wait() and steps.append("other"))
    other.start()
    # With switches all but off, the other thread runs only if the call lets go of the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        go.set()
        gridsolve.dtw(series, series, threads=1)
        steps.append("call")
    finally:
        sys.setswitchinterval(interval)
    other.join()
    assert steps == ["other", "call"]


@pytest.mark.parametrize(
    "call",
    [
        "dtw(np.arange(3e6), np.arange(3e6))",
        "dtw_matrix(np.ones((9, 10**6)))",
        "dtw_search(np.ones(10**5), np.arange(1e6))",
        "best_routes(np.broadcast_to(1.0, (64, 10**5, 10**5)))",
        "mines.simulate(games=10**9, effort='max')",
        "mines.generate(shape=(30, 30), mines=230, count=10**6, uniform=True)",
    ],
)
def test_ctrl_c_stops_a_call_that_would_take_hours(call):
    program = f"""
import os, signal, threading, numpy as np, gridsolve
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
gridsolve.{call}"""
    process = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert process.returncode == -signal.SIGINT
    assert b"KeyboardInterrupt" in process.stderr


def test_the_dask_recipe(examples, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(examples)
    recipe = importlib.import_module("dask_recipe")
    arrays = {str(tmp_path / f"{number}.npy"): MASK[: 40 + number, :30] for number in range(3)}
    for path, array in arrays.items():
        np.save(path, array)
    with Client(
        host="127.0.0.1", n_workers=2, threads_per_worker=1, dashboard_address=None
    ) as client:
        circles = recipe.circles(client, list(arrays))
        costs = gridsolve.dask.dtw_matrix(list(arrays.values()), chunks=2).compute()
    assert circles == {path: gridsolve.largest_circle(array) for path, array in arrays.items()}
    assert np.array_equal(costs, gridsolve.dtw_matrix(list(arrays.values())))
