# Runs a student's Python as `python3 FILE ARGS` would, and tells the page's recorder what it does.

import contextlib
import gc
import json
import os
import sys
import tempfile
import threading
import time
import traceback
import types
import typing  # Slow to import, and common in answers, so it is loaded once rather than for each run.

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events

sys.monitoring.use_tool_id(TOOL, "hanoi")
# Pauses between moves would only use up the time limit.
time.sleep = lambda seconds: None
# A browser's Python has no threads. Programs start one to get a deeper stack, and it can as well run at once.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = threading.stack_size = lambda *args: None


def run(request, tell, turn):
    request = json.loads(request)
    name, text = request["files"][0]["name"], request["files"][0]["text"]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), modules_restored():
        sys.argv = [name, *request["args"]]
        sys.stdin = sys.__stdin__ = reopen(0, "/dev/stdin", "r")
        sys.stdout = sys.__stdout__ = reopen(1, "/dev/stdout", "w")
        sys.stderr = sys.__stderr__ = reopen(2, "/dev/stderr", "w")
        script = Script(name, tell, turn)
        ending = script.run(text)
    # Only now has all the output been written.
    script.send(*ending)


@contextlib.contextmanager
def modules_restored():
    """Undoes a program's imports, and whatever it assigned in a module, such as `builtins.print`."""
    tables = [sys.modules, *(vars(module) for module in sys.modules.values() if isinstance(module, types.ModuleType))]
    contents, depth = [(table, dict(table)) for table in tables], sys.getrecursionlimit()
    try:
        yield
    finally:
        for now, before in contents:
            now.update(before)
            for name in now.keys() - before.keys():
                del now[name]
        sys.setrecursionlimit(depth)
        # A file that the program left open is closed now, and not during the next run.
        gc.collect()


def reopen(descriptor, device, mode):
    """A standard stream on its own descriptor, which an earlier program may have closed, as `open(0)` does."""
    opened = os.open(device, os.O_RDWR)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)
    return open(descriptor, mode, buffering=1, encoding="utf-8", closefd=False)


def plain(value):
    return value if type(value) in (int, str) else str(value) if type(value) is float else None


class Script:
    def __init__(self, file, tell, turn):
        self.file, self.tell, self.turn = file, tell, turn
        self.lines = {}

    def run(self, text):
        """Gives what to tell the recorder of how it ended."""
        try:
            code = compile(text, self.file, "exec")
        except SyntaxError as error:
            return "fail", {"kind": "syntax", "line": error.lineno, "message": describe(error)}
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__, main.move = self.file, self.move
        try:
            self.trace(lambda: exec(code, vars(main)))
            return "exit", 0
        except BaseException as error:
            if isinstance(error, SystemExit) and isinstance(error.code, int | None):
                return "exit", int(error.code or 0)
            lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if self.is_own(frame.f_code)]
            return "fail", {"kind": kind_of(error), "message": describe(error)}, lines[::-1]
        finally:
            with contextlib.suppress(Exception):
                sys.stdout.flush()
            vars(main).clear()

    def move(self, *args, **named):
        self.send("move", [] if named else [plain(value) for value in args])

    def send(self, method, *args):
        self.tell(method, json.dumps(args))

    def is_own(self, code):
        return code.co_filename == self.file

    def is_function(self, code):
        """Whether the student wrote it with def. The module, lambdas and the like have names in angle brackets."""
        return self.is_own(code) and not code.co_name.startswith("<")

    def trace(self, action):
        callbacks = {
            EVENTS.PY_START: self.on_call,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_UNWIND: self.on_return,
            EVENTS.JUMP: self.on_jump,
        }
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, sum(callbacks))
        try:
            action()
        finally:
            sys.monitoring.clear_tool_id(TOOL)

    # DISABLE stops the event at that place, so that the standard library runs at full speed.

    def on_call(self, code, offset):
        if not self.is_function(code):
            return sys.monitoring.DISABLE
        values = sys._getframe(1).f_locals
        self.send("enter", code.co_name, {name: plain(values.get(name)) for name in code.co_varnames[: code.co_argcount]})

    def on_return(self, code, offset, result):
        if self.is_function(code):
            self.tell("leave", "[]")

    def on_jump(self, code, offset, target):
        if not self.is_own(code) or target > offset:
            return sys.monitoring.DISABLE
        place = id(code), target
        if place not in self.lines:
            self.lines[place] = next(line for start, end, line in code.co_lines() if target < end and line)
        self.turn(self.lines[place])


def kind_of(error):
    # asyncio.run has to wait, which it cannot do in a browser.
    if isinstance(error, ModuleNotFoundError) or "stack switch" in str(error):
        return "unsupported"
    return "too-deep" if isinstance(error, RecursionError) else "crash"


def describe(error):
    """The last line of the traceback, with any "Did you mean"."""
    return list(traceback.TracebackException.from_exception(error).format_exception_only())[-1].strip()
