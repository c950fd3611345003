package dev.dwp.cli.status;

import dev.dwp.cli.frame.Page;
import dev.dwp.domain.base.Text;
import dev.dwp.domain.contract.Task;
import dev.dwp.domain.contract.TaskGraph;
import dev.dwp.domain.contract.TaskId;
import dev.dwp.domain.status.Status;
import dev.dwp.domain.status.TaskProgress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The task graph, laid out in columns by depth. A small plan gets a box with its title for each task, and a large one
 * a numbered square. Columns that do not fit go on below in the other direction, so that a long chain stays joined.
 */
record TaskMap(
        int width, int height, int nodeWidth, int nodeHeight, boolean titled, List<Node> nodes, List<String> edges) {
    private static final int MOST_TITLED = 20;
    private static final int TALLEST_COLUMN = 6;
    private static final int TITLE_LENGTH = 24;
    private static final Grid BOXES = new Grid(4, 200, 48, 48, 14);
    private static final Grid SQUARES = new Grid(20, 30, 30, 18, 10);

    /** A task at its place. {@code flow} is 1 where its band runs to the right, and -1 where it runs back. */
    record Node(
            int number,
            TaskId id,
            String title,
            String label,
            Page.Span stage,
            String closed,
            int x,
            int y,
            int flow) {}

    private record Grid(int columns, int width, int height, int gapX, int gapY) {}

    static TaskMap of(Status status) {
        Grid grid = status.tasks().size() <= MOST_TITLED ? BOXES : SQUARES;
        List<List<Integer>> columns = columns(status);
        Map<TaskId, Node> nodes = new LinkedHashMap<>();
        int top = 0;
        for (int first = 0; first < columns.size(); first += grid.columns) {
            int flow = first / grid.columns % 2 == 0 ? 1 : -1;
            List<List<Integer>> band = columns.subList(first, Math.min(columns.size(), first + grid.columns));
            int rows = band.stream().mapToInt(List::size).max().orElseThrow();
            for (int column = 0; column < band.size(); column++) {
                int x = (flow > 0 ? column : grid.columns - 1 - column) * (grid.width + grid.gapX);
                int y = top + (rows - band.get(column).size()) * (grid.height + grid.gapY) / 2;
                for (int index : band.get(column)) {
                    Node node = node(index, status.tasks().get(index), x, y, flow);
                    nodes.put(node.id, node);
                    y += grid.height + grid.gapY;
                }
            }
            top += rows * (grid.height + grid.gapY) + grid.gapY;
        }
        List<String> edges = status.tasks().stream()
                .map(TaskProgress::task)
                .flatMap(task -> task.prerequisites().stream()
                        .map(before -> edge(
                                grid,
                                Objects.requireNonNull(nodes.get(before)),
                                Objects.requireNonNull(nodes.get(task.id())))))
                .toList();
        // The margin leaves room for the edges that turn into the next band.
        int width = Math.min(columns.size(), grid.columns) * (grid.width + grid.gapX) + grid.gapX;
        return new TaskMap(
                width,
                top - 2 * grid.gapY + 8,
                grid.width,
                grid.height,
                grid.equals(BOXES),
                List.copyOf(nodes.values()),
                edges);
    }

    /** How far the first column is from the left edge. */
    int margin() {
        return (titled ? BOXES : SQUARES).gapX;
    }

    /** The indexes of the tasks at each depth; a depth with many tasks takes several columns. */
    private static List<List<Integer>> columns(Status status) {
        Map<TaskId, Integer> depths = TaskGraph.depths(status.contract());
        SortedMap<Integer, List<Integer>> layers = new TreeMap<>();
        for (int index = 0; index < status.tasks().size(); index++) {
            layers.computeIfAbsent(depths.get(status.tasks().get(index).task().id()), depth -> new ArrayList<>())
                    .add(index);
        }
        List<List<Integer>> columns = new ArrayList<>();
        for (List<Integer> layer : layers.values()) {
            for (int from = 0; from < layer.size(); from += TALLEST_COLUMN) {
                columns.add(layer.subList(from, Math.min(layer.size(), from + TALLEST_COLUMN)));
            }
        }
        return columns;
    }

    private static Node node(int index, TaskProgress progress, int x, int y, int flow) {
        Task task = progress.task();
        return new Node(
                index + 1,
                task.id(),
                task.title(),
                Text.abbreviate(task.title(), TITLE_LENGTH),
                Tones.of(progress.stage()),
                progress.closedCriteria() + "/" + progress.criteria().size(),
                x,
                y,
                flow);
    }

    private static String edge(Grid grid, Node from, Node to) {
        int x1 = from.x + (from.flow > 0 ? grid.width : 0);
        int x2 = to.x + (to.flow > 0 ? 0 : grid.width);
        int y1 = from.y + grid.height / 2;
        int y2 = to.y + grid.height / 2;
        int reach = from.flow == to.flow ? grid.gapX * 2 / 3 : grid.gapX;
        return "M" + x1 + " " + y1 + "C" + (x1 + from.flow * reach) + " " + y1 + " " + (x2 - to.flow * reach) + " " + y2
                + " " + x2 + " " + y2;
    }
}
