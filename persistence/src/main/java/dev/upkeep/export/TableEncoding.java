package dev.upkeep.export;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Aligned columns for a terminal. Rows are measured a page at a time, so a column may widen further down. */
final class TableEncoding implements Encoding {
    private static final int PAGE_ROWS = 500;

    /** A longer value is written whole but pushes only its own row out of line. */
    private static final int WIDEST_COLUMN = 80;

    private final Writer out;
    private final int[] widths;
    private final boolean[] textual;
    private final List<List<String>> page = new ArrayList<>();

    TableEncoding(Writer out, List<String> columns) {
        this.out = out;
        widths = new int[columns.size()];
        textual = new boolean[columns.size()];
        hold(columns);
    }

    @Override
    public void write(List<Cell> row) throws IOException {
        for (int column = 0; column < row.size(); column++) {
            Cell cell = row.get(column);
            textual[column] |= !cell.isNumeric() && cell.kind() != Cell.Kind.NULL;
        }
        hold(row.stream().map(cell -> TerminalText.line(cell.text())).toList());
        if (page.size() > PAGE_ROWS) {
            finish();
        }
    }

    @Override
    public void finish() throws IOException {
        for (List<String> row : page) {
            out.write(aligned(row));
        }
        page.clear();
    }

    private void hold(List<String> row) {
        for (int column = 0; column < row.size(); column++) {
            widths[column] = Math.max(widths[column], Math.min(WIDEST_COLUMN, TerminalText.width(row.get(column))));
        }
        page.add(row);
    }

    private String aligned(List<String> row) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < row.size(); column++) {
            String text = row.get(column);
            String padding = " ".repeat(Math.max(0, widths[column] - TerminalText.width(text)));
            line.append(textual[column] ? text + padding : padding + text).append("  ");
        }
        return line.toString().stripTrailing() + "\n";
    }
}
