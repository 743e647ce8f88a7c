package dev.upkeep.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** One JSON array, with an object per row. */
final class JsonEncoding implements Encoding {
    private final JsonGenerator json;
    private final List<String> columns;

    JsonEncoding(Writer out, List<String> columns) {
        this.columns = columns;
        json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), out);
        json.writeStartArray();
    }

    @Override
    public void write(List<Cell> row) {
        json.writeStartObject();
        for (int column = 0; column < row.size(); column++) {
            json.writeName(columns.get(column));
            Cell cell = row.get(column);
            switch (cell.kind()) {
                case NULL -> json.writeNull();
                case NUMBER, BOOLEAN -> json.writeRawValue(cell.text());
                case NUMERIC_ID, TEXT -> json.writeString(cell.text());
            }
        }
        json.writeEndObject();
    }

    @Override
    public void finish() throws IOException {
        json.writeEndArray();
        json.writeRaw('\n');
        json.flush();
    }
}
