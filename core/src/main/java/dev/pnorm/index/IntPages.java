package dev.pnorm.index;

import java.util.Arrays;

/** A growing list of ints that never copies more than a page, so that it needs little more memory than it holds. */
final class IntPages {
    private static final int PAGE_SHIFT = 14;
    private static final int PAGE = 1 << PAGE_SHIFT;

    private int[][] pages = {new int[64]};
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return pages[index >>> PAGE_SHIFT][index & (PAGE - 1)];
    }

    void add(int value) {
        int page = size >>> PAGE_SHIFT;
        int offset = size & (PAGE - 1);
        if (offset == 0 && page > 0) {
            pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
            pages[page] = new int[PAGE];
        } else if (offset == pages[page].length) {
            pages[page] = Arrays.copyOf(pages[page], 2 * offset);
        }
        pages[page][offset] = value;
        size++;
    }
}
