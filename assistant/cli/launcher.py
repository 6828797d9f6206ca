"""`launcher`: adding the program to the system's menu of applications, or taking it out."""

from argparse import Namespace

from assistant import NAME, launcher


def run(options: Namespace) -> None:
    if options.remove:
        launcher.remove()
        print(f"{NAME} is no longer in your applications menu.")
    else:
        print(f"{NAME} is now in your applications menu: {launcher.install()}")
