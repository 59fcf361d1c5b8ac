package com.example.sweep;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Plays studies on Spark. Game i depends only on the seed and i, so a task is a range of game numbers. It has no effect
 * but its result, and Spark keeps one result for each task however often it is tried.
 */
final class Sweep {
    private record Task(int number, Study study, long from, long to) implements Serializable {
        Tuple2<Integer, Result> play() {
            // Spark already runs a task on each core.
            return new Tuple2<>(
                    number, Result.of(study.simulation().withThreads(1).run(from, to)));
        }
    }

    private Sweep() {}

    /** Gives the result of each study, in order. */
    static List<Result> run(JavaSparkContext spark, List<Study> studies, long games, int tasksEach) {
        return merge(play(spark, studies, games, tasksEach));
    }

    /** Each task's result, under the number of its study. */
    static JavaPairRDD<Integer, Result> play(JavaSparkContext spark, List<Study> studies, long games, int tasksEach) {
        long gamesPerTask = (games - 1) / tasksEach + 1;
        List<Task> tasks = new ArrayList<>();
        for (int number = 0; number < studies.size(); number++) {
            for (long from = 0; from < games; from += gamesPerTask) {
                tasks.add(new Task(number, studies.get(number), from, Math.min(games, from + gamesPerTask)));
            }
        }
        return spark.parallelize(tasks, tasks.size()).mapToPair(Task::play);
    }

    static List<Result> merge(JavaPairRDD<Integer, Result> results) {
        return List.copyOf(new TreeMap<>(results.reduceByKeyLocally(Result::merge)).values());
    }
}
