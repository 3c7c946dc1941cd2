"""A script that typesets one file, and writes the PDF to standard output.

Typst keeps what it has typeset in a cache that cannot be emptied, so each part gets a new process.
"""

import sys

import typst

if __name__ == "__main__":
    try:
        # Typst's own fonts give the same pages on every machine.
        pdf = typst.compile(sys.argv[1], ignore_system_fonts=True, pdf_tags=False)
    except typst.TypstError as error:
        sys.stderr.buffer.write(error.message.encode())
        sys.exit(1)
    sys.stdout.buffer.write(pdf)
