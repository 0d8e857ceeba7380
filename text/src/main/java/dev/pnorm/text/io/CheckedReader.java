package dev.pnorm.text.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/** Decodes bytes, and names the line where they are not in the encoding or where a line outgrows the limit. */
final class CheckedReader extends Reader {
    /** Stands in for bad bytes, since a decoder's own exception has no place. No text has half a surrogate pair. */
    private static final char UNDECODABLE = '\uDFFF';

    private final String name;
    private final Charset encoding;
    private final Reader decoded;
    private long line = 1;
    private long lineLength;
    private long maxLineLength = TextFile.MAX_RECORD_LENGTH;
    private char previous = ' ';
    private int nulsInFirstLine;

    CheckedReader(String name, InputStream bytes, Charset encoding) {
        this.name = name;
        this.encoding = encoding;
        this.decoded = new InputStreamReader(
                bytes,
                encoding.newDecoder()
                        .replaceWith(String.valueOf(UNDECODABLE))
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE));
    }

    void allowLongLines() {
        maxLineLength = Long.MAX_VALUE;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = decoded.read(buffer, offset, length);
        if (count <= 0) {
            return count;
        }
        int end = offset + count;
        lineLength += count;
        for (int i = offset; i < end; i++) {
            char c = buffer[i];
            if ((c <= '\r' || c == UNDECODABLE) && endsLine(c, i == offset ? previous : buffer[i - 1])) {
                line++;
                lineLength = end - i - 1L;
            }
        }
        previous = buffer[end - 1];
        if (lineLength > maxLineLength) {
            throw TextFile.tooLong(name + ":" + line);
        }
        return count;
    }

    private boolean endsLine(char c, char before) {
        // UTF-16 without its byte-order mark decodes as UTF-8, but with a NUL beside each letter.
        boolean binary = c == 0 && line == 1 && ++nulsInFirstLine > 1;
        if (binary || (c == UNDECODABLE && !Character.isHighSurrogate(before))) {
            throw new InputException(
                    name + ":" + line,
                    "this is not " + encoding + " text. Save it as UTF-8 text (a spreadsheet as CSV UTF-8),"
                            + " or name a document file's encoding, as in --encoding windows-1252");
        }
        return c == '\r' || (c == '\n' && before != '\r');
    }

    @Override
    public void close() throws IOException {
        decoded.close();
    }
}
