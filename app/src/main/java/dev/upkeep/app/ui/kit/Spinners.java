package dev.upkeep.app.ui.kit;

import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.util.converter.IntegerStringConverter;

/** Spinners that always hold a whole number in their range, and follow each keystroke. */
public final class Spinners {
    private Spinners() {}

    public static Spinner<Integer> whole(Spinner<Integer> spinner, int least, int most, int first) {
        SpinnerValueFactory<Integer> values = new SpinnerValueFactory.IntegerSpinnerValueFactory(least, most, first);
        values.setConverter(new IntegerStringConverter() {
            @Override
            public Integer fromString(String text) {
                return text.isEmpty() ? values.getValue() : Math.max(least, Math.min(most, Integer.parseInt(text)));
            }
        });
        spinner.setValueFactory(values);
        spinner.setEditable(true);
        TextField editor = spinner.getEditor();
        editor.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("[0-9]{0,9}") ? change : null));
        editor.setOnKeyReleased(key -> {
            if (editor.getText().equals(String.valueOf(values.getConverter().fromString(editor.getText())))) {
                int anchor = editor.getAnchor();
                int caret = editor.getCaretPosition();
                spinner.commitValue();
                editor.selectRange(anchor, caret);
            }
        });
        return spinner;
    }
}
