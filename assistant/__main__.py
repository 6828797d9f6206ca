"""The `typing-assistant` command: the window, unless a subcommand is named."""

import signal
import sys

from assistant.cli.arguments import parse
from assistant.errors import AssistantError
from assistant.streams import supply_streams

INTERRUPTED = 130  # as shells report Ctrl+C


def main(arguments: list[str] | None = None) -> int:
    supply_streams()
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        if options.command is None:
            from assistant.gui.app import run

            return run(options.file)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up
        options.run(options)
        sys.stdout.flush()
    except (AssistantError, OSError) as error:
        print(f"typing-assistant: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
