export const JAMMED = `signatures:
  - id: widget-jammed
    role: cause
    title: Widget {name} is jammed
    pattern: 'widget (?<name>\\S+) is jammed'
    explanation: Someone must free it.
    samples:
      match:
        - widget w1 is jammed
`;

export const JAMMED_LOG = 'E0102 03:04:05.000000       1 widget.go:10] widget w7 is jammed\n';

export const REFUSED_LOG =
  'E0102 03:04:06.000000       1 pods.go:10] failed calling webhook "a.example.com": dial tcp 10.0.0.1:443: connect: connection refused\n';
