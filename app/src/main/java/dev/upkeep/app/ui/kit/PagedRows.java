package dev.upkeep.app.ui.kit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A bounded window on a list of any length. {@link PagedTable} moves it as the user scrolls. */
public final class PagedRows<T> {
    static final int PAGE = 100;
    static final int MOST_PAGES = 6;

    private final ObservableList<T> rows = FXCollections.observableArrayList();
    private final Deque<Page<T>> window = new ArrayDeque<>();
    /** The pages that left at the top, nearest first, each as the row to read it again from. */
    private final Deque<Page<T>> passed = new ArrayDeque<>();

    private final Read<List<T>> opening;
    private final Read<List<T>> moving;
    private Pages<T> source = (row, limit) -> List.of();
    private Listener listener = new Listener() {};
    private boolean moreBefore;
    private boolean moreAfter;

    /** A page as it was read; one that was read backwards cannot be read again from an anchor. */
    private record Page<R>(@Nullable R anchor, boolean forwards, int size) {}

    /** Hears how the window moved, to keep the user's place. */
    interface Listener {
        default void opened(boolean atRow) {}

        /** The rows in view now have indexes that are higher by this much. */
        default void shifted(int by) {}
    }

    public PagedRows(Background background) {
        opening = background.read();
        moving = background.read();
    }

    /** Shows a list from its start. Call it again whenever the filter or the order changes. */
    public void show(Pages<T> pages) {
        moving.clear();
        opening.load(() -> pages.after(null, PAGE), first -> open(pages, first, false));
    }

    /** Shows a list from a row in its middle and selects that row. The list must know {@link Pages#before}. */
    public void showFrom(Pages<T> pages, T row) {
        moving.clear();
        opening.load(
                () -> Stream.concat(Stream.of(row), pages.after(row, PAGE - 1).stream())
                        .toList(),
                first -> open(pages, first, true));
    }

    /** Reads the first page again and keeps the user's place, unless they have scrolled beyond it. For polling. */
    public void refresh() {
        if (!opening.error().get().isEmpty()) {
            opening.refreshAgain();
        } else if (atFirstPage()) {
            Pages<T> pages = source;
            opening.refresh(() -> pages.after(null, PAGE), first -> {
                if (atFirstPage()) {
                    replace(first);
                }
            });
        }
    }

    public ObservableList<T> rows() {
        return rows;
    }

    /** The read of the first page, for its loading, empty and failed states. */
    public Read<List<T>> opening() {
        return opening;
    }

    /** Adds the next page, and drops the first if the window is full. */
    public void loadAfter() {
        if (moreAfter && idle()) {
            Pages<T> pages = source;
            T last = rows.get(rows.size() - 1);
            moving.load(() -> pages.after(last, PAGE), page -> append(last, page));
        }
    }

    /** Adds the page before, and drops the last if the window is full. */
    public void loadBefore() {
        if (moreBefore && idle()) {
            Pages<T> pages = source;
            T first = rows.get(0);
            Page<T> known = passed.peek();
            if (known != null && known.forwards()) {
                moving.load(() -> reread(pages, known, first), page -> prepend(known, page));
            } else {
                moving.load(() -> pages.before(first, PAGE), page -> prepend(new Page<>(null, false, 0), page));
            }
        }
    }

    void setListener(Listener listener) {
        this.listener = listener;
    }

    private boolean atFirstPage() {
        return window.size() == 1 && !moreBefore && idle();
    }

    private boolean idle() {
        return !opening.loading().get()
                && !moving.loading().get()
                && opening.error().get().isEmpty();
    }

    private void open(Pages<T> pages, List<T> first, boolean atRow) {
        source = pages;
        moreBefore = atRow;
        passed.clear();
        rows.clear();
        replace(first);
        listener.opened(atRow);
    }

    private void replace(List<T> first) {
        window.clear();
        window.add(new Page<>(null, !moreBefore, first.size()));
        moreAfter = first.size() >= PAGE;
        // Row by row, since replacing the whole list would lose the table's selection.
        rows.remove(Math.min(first.size(), rows.size()), rows.size());
        for (int index = 0; index < rows.size(); index++) {
            if (!rows.get(index).equals(first.get(index))) {
                rows.set(index, first.get(index));
            }
        }
        rows.addAll(first.subList(rows.size(), first.size()));
    }

    private void append(T anchor, List<T> page) {
        moreAfter = page.size() >= PAGE;
        if (page.isEmpty()) {
            return;
        }
        window.addLast(new Page<>(anchor, true, page.size()));
        rows.addAll(page);
        if (window.size() > MOST_PAGES) {
            Page<T> dropped = window.removeFirst();
            passed.push(dropped);
            moreBefore = true;
            rows.remove(0, dropped.size());
            listener.shifted(-dropped.size());
        }
    }

    /** Rows may have come or gone since the page was first read, so it ends where the window now begins. */
    private static <T> List<T> reread(Pages<T> pages, Page<T> page, T next) {
        List<T> read = pages.after(page.anchor(), page.size() + PAGE);
        int end = read.indexOf(next);
        return read.subList(0, end < 0 ? Math.min(page.size(), read.size()) : end);
    }

    private void prepend(Page<T> read, List<T> page) {
        passed.poll();
        moreBefore = read.forwards() ? read.anchor() != null : page.size() >= PAGE;
        window.addFirst(new Page<>(read.anchor(), read.forwards(), page.size()));
        rows.addAll(0, page);
        if (window.size() > MOST_PAGES) {
            moreAfter = true;
            rows.remove(rows.size() - window.removeLast().size(), rows.size());
        }
        listener.shifted(page.size());
    }
}
