#!@python@ -IS
"""The Linux half of the bridge: bridge.py TOOL.exe FOLDER OUTPUT ARGUMENT...

Runs the MinGW cross tool in FOLDER, and leaves what it printed in OUTPUT. Windows paths are
translated on the way in, and back on the way out, so the host sees what a native tool would say.
"""
import os
import re
import subprocess
import sys

DRIVES = os.path.join(os.environ["WINEPREFIX"], "dosdevices", "")


def to_linux(argument):
    """C:/x becomes PREFIX/dosdevices/c:/x, also after an option such as -I, or an equals sign."""
    return re.sub(
        r"(^-[A-Za-z]|^|=)([A-Za-z]):([/\\][^=]*)",
        lambda m: f"{m[1]}{DRIVES}{m[2].lower()}:" + m[3].replace("\\", "/"),
        argument,
    )


def to_windows(text):
    return re.sub(re.escape(os.fsencode(DRIVES)) + b"([a-z]:)", lambda m: m[1].upper(), text)


def translate_file(path):
    if os.path.exists(path):
        with open(path, "rb") as file:
            text = file.read()
        with open(path, "wb") as file:
            file.write(to_windows(text))


def main():
    tool, folder, output, *arguments = map(to_linux, sys.argv[1:])
    os.chdir(folder)
    os.environ["PWD"] = folder  # gcc records this name for the folder, links and all
    result = subprocess.run(
        ["x86_64-w64-mingw32-" + tool.removesuffix(".exe"), *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if "-MF" in arguments:
        translate_file(arguments[arguments.index("-MF") + 1])
    with open(output, "wb") as file:
        file.write(to_windows(result.stdout).replace(b"\n", b"\r\n"))
    return result.returncode


sys.exit(main())
