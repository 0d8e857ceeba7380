package dev.pnorm.column;

/** Where a search last was in a column. It is only a hint: any value gives the right answer. */
public final class Cursor {
    int posting;
}
