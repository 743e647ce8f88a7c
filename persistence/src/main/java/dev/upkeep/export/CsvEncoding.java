package dev.upkeep.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** CSV in which text that a spreadsheet would run as a formula is marked as text by a leading apostrophe. */
final class CsvEncoding implements Encoding {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}\\p{Cc}]*+[-=+@－＝＋＠]");
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    private final CSVPrinter printer;

    CsvEncoding(Writer out, List<String> columns) throws IOException {
        printer = new CSVPrinter(out, FORMAT);
        printer.printRecord(columns);
    }

    @Override
    public void write(List<Cell> row) throws IOException {
        for (Cell cell : row) {
            printer.print(cell.kind() == Cell.Kind.TEXT && isFormula(cell.text()) ? "'" + cell.text() : cell.text());
        }
        printer.println();
    }

    @Override
    public void finish() throws IOException {
        printer.flush();
    }

    /** Nearly all text begins with a letter or a digit, and is spared the pattern. */
    private static boolean isFormula(String text) {
        return !text.isEmpty()
                && !Character.isLetterOrDigit(text.charAt(0))
                && FORMULA.matcher(text).lookingAt();
    }
}
