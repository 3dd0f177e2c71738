// The application around a KafkaJS listing of the page. Every listing is checked against these names.
import type { Consumer, IMemberAssignment, Kafka, KafkaMessage, Producer, ProducerRecord } from "kafkajs";
import type PQueue from "p-queue";

type Place = { topic: string; partition: number };
type Row = { message: ProducerRecord };

export interface Surroundings {
  kafka: Kafka;
  groupId: string;
  consumer: Consumer;
  producer: Producer;
  running: boolean;
  gateway: { charge(message: KafkaMessage, idempotencyKey?: string): Promise<void> };
  mailer: { send(message: KafkaMessage): Promise<void> };
  table: {
    add(key: Buffer | null, value: Buffer | null): Promise<void>;
    put(key: Buffer | null, value: Buffer | null): Promise<void>;
    putIfNewer(message: KafkaMessage): Promise<void>;
  };
  seen: {
    has(message: KafkaMessage): Promise<boolean>;
    add(message: KafkaMessage): Promise<void>;
    /** Whether `has` has just found it. */
    skipped(message: KafkaMessage): boolean;
  };
  db: { transaction(work: () => Promise<void>): Promise<void> };
  offsets: {
    save(topic: string, partition: number, next: string): Promise<void>;
    find(assignment: IMemberAssignment): (Place & { offset: string })[];
  };
  outbox: {
    add(topic: string, message: KafkaMessage): Promise<void>;
    unsent(): Promise<Row[]>;
    markSent(row: Row): Promise<void>;
  };
  worker: PQueue;
  workers: PQueue;
  /** The offset + 1. KafkaJS's offsets are text, to which `+ 1` would append a digit. */
  next(offset: string): string;
  idempotencyKey(message: KafkaMessage): string;
  to(topic: string, message: KafkaMessage): ProducerRecord;
  parses(message: KafkaMessage, attempts?: number, backoffMs?: number): Promise<boolean>;
  deadLetter(message: KafkaMessage): Promise<void>;
  places(assignment: IMemberAssignment): Place[];
  pauseAndThrowIfYoung(topic: string, partition: number, message: KafkaMessage, ageMs: number): void;
  sleep(ms: number): Promise<void>;
  log(error: unknown): void;
}
