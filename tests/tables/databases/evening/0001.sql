SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.changes (
    table_id text NOT NULL,
    revision integer NOT NULL,
    at double precision NOT NULL,
    setup text,
    moves text NOT NULL
);
CREATE TABLE public.holders (
    holder text NOT NULL,
    table_id text NOT NULL
);
CREATE TABLE public.records (
    id text NOT NULL,
    at double precision NOT NULL,
    record text NOT NULL,
    uploaded boolean NOT NULL,
    solo text,
    score integer
);
CREATE TABLE public.tables (
    id text NOT NULL,
    code text NOT NULL,
    salt text NOT NULL,
    game text NOT NULL,
    edition text NOT NULL,
    custom_edition boolean NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.changes VALUES ('3d1e3389e464d837b1563c62', 1, 1798237872.3560662, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('3d1e3389e464d837b1563c62', 2, 1798237872.3760693, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('d99417f595f2e9bcb332e62b', 1, 1798237872.3849406, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('d99417f595f2e9bcb332e62b', 2, 1798237872.392676, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('d99417f595f2e9bcb332e62b', 3, 1798237872.4077287, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"Kit","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('d99417f595f2e9bcb332e62b', 4, 1798237872.4218836, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"Kit","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"Bo","holder":"596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('d99417f595f2e9bcb332e62b', 5, 1798237872.439132, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"Kit","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"Bo","holder":"596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":true,"number":1,"record_id":null,"best":null}', 'deal papaya-3');
INSERT INTO public.changes VALUES ('d99417f595f2e9bcb332e62b', 6, 1798237872.4712787, NULL, 'take
deal passion-1');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 1, 1798237872.4852717, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"Pip","holder":"","bot":"random","stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 2, 1798237872.5084498, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"Pip","holder":"","bot":"random","stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 3, 1798237872.52268, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"Bo","holder":"596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"Pip","holder":"","bot":"random","stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 4, 1798237872.545498, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"Bo","holder":"596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":3,"name":"Pip","holder":"","bot":"random","stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":true,"number":1,"record_id":null,"best":null}', 'deal pineapple-5');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 5, 1798237872.577809, NULL, 'take
deal coconut-4');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 6, 1798237872.5875528, NULL, 'take
deal avocado-4');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 7, 1798237872.611682, NULL, 'draw left
deal pineapple-5');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 8, 1798237872.621231, NULL, 'keep');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 9, 1798237872.6678884, NULL, 'take
deal avocado-3');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 10, 1798237872.6793232, NULL, 'take
deal papaya-2');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 11, 1798237872.6957135, NULL, 'draw left
deal fig-5');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 12, 1798237872.7041972, NULL, 'keep');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 13, 1798237872.7519054, NULL, 'take
deal pineapple-4');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 14, 1798237872.7610233, NULL, 'take
deal avocado-5');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 15, 1798237872.7695258, NULL, 'take
deal passion-3');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 16, 1798237872.830175, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":1},{"id":2,"name":"Bo","holder":"596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":1},{"id":3,"name":"Pip","holder":"","bot":"random","stand_in":null,"excused":false,"perks":[],"wins":1}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":true,"number":1,"record_id":"9796addc3ed9908b2875f3b2","best":null}', 'take');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 17, 1798237872.8707316, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":2,"name":"Bo","holder":"596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":1},{"id":3,"name":"Pip","holder":"","bot":"random","stand_in":null,"excused":false,"perks":[],"wins":1},{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":1}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":true,"number":2,"record_id":null,"best":null}', 'deal pineapple-4');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 18, 1798237872.9091969, NULL, 'take
deal pineapple-3');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 19, 1798237872.9294438, NULL, 'draw left
deal papaya-4');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 20, 1798237872.94649, NULL, 'discard');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 21, 1798237872.991591, NULL, 'take');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 22, 1798237873.0075283, NULL, 'take
deal pineapple-1');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 23, 1798237873.0250764, NULL, 'draw middle
deal fig-5');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 24, 1798237873.042172, NULL, 'keep');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 25, 1798237873.0897393, NULL, 'take
deal avocado-3');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 26, 1798237873.1004024, NULL, 'take
deal pineapple-1');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 27, 1798237873.116361, NULL, 'draw middle
deal papaya-2');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 28, 1798237873.1374786, NULL, 'discard');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 29, 1798237873.1831024, NULL, 'take');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 30, 1798237873.2001736, NULL, 'take
deal coconut-1');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 31, 1798237873.217714, NULL, 'draw right
deal avocado-1');
INSERT INTO public.changes VALUES ('c29f289e4b7ded5fc3f9cabc', 32, 1798237873.237291, '{"host":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","seats":[{"id":2,"name":"Bo","holder":"596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":2},{"id":3,"name":"Pip","holder":"","bot":"random","stand_in":null,"excused":false,"perks":[],"wins":2},{"id":1,"name":"Ada","holder":"c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":2}],"options":{"set_aside":89},"autostart":false,"pace":null,"started":true,"number":2,"record_id":"5ce871aadb95052e3a8c348d","best":null}', 'keep');
INSERT INTO public.changes VALUES ('01495ceb730bb73300c2e8c0', 1, 1798237873.29558, '{"host":"240ea0a4cfec47e01bf14ce4bdcd497248f79db0b6143f53d7cfad87c5e3d01d","seats":[{"id":1,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":true,"pace":0.0,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('01495ceb730bb73300c2e8c0', 2, 1798237873.3273559, '{"host":"240ea0a4cfec47e01bf14ce4bdcd497248f79db0b6143f53d7cfad87c5e3d01d","seats":[{"id":1,"name":"Ada","holder":"d5f296fc79eea90b06bc00953a47d19dd3ed4d8fec989b777c4983aeff74d4c4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"","holder":"","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":true,"pace":0.0,"started":false,"number":1,"record_id":null,"best":null}', '');
INSERT INTO public.changes VALUES ('01495ceb730bb73300c2e8c0', 3, 1798237873.3490539, '{"host":"240ea0a4cfec47e01bf14ce4bdcd497248f79db0b6143f53d7cfad87c5e3d01d","seats":[{"id":1,"name":"Ada","holder":"d5f296fc79eea90b06bc00953a47d19dd3ed4d8fec989b777c4983aeff74d4c4","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0},{"id":2,"name":"Bo","holder":"d030591913265b0151b1018106924192d5b2a1c6fee9619bf88d958950ae67b3","bot":null,"stand_in":null,"excused":false,"perks":[],"wins":0}],"options":{"set_aside":89},"autostart":true,"pace":0.0,"started":true,"number":1,"record_id":null,"best":null}', 'deal avocado-4');
INSERT INTO public.changes VALUES ('01495ceb730bb73300c2e8c0', 4, 1798237873.4051993, NULL, 'take
deal fig-3');
INSERT INTO public.holders VALUES ('c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd', '3d1e3389e464d837b1563c62');
INSERT INTO public.holders VALUES ('c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd', 'd99417f595f2e9bcb332e62b');
INSERT INTO public.holders VALUES ('596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4', 'd99417f595f2e9bcb332e62b');
INSERT INTO public.holders VALUES ('c8e0612c096c1a9b2514c81e685a36e579d5f30c2da0e8ac3bc45ad4050ccecd', 'c29f289e4b7ded5fc3f9cabc');
INSERT INTO public.holders VALUES ('596aa9d1a55a4fbc670e35069be115d3dc2e55b1d4f5544b93f3a994f4740fa4', 'c29f289e4b7ded5fc3f9cabc');
INSERT INTO public.holders VALUES ('240ea0a4cfec47e01bf14ce4bdcd497248f79db0b6143f53d7cfad87c5e3d01d', '01495ceb730bb73300c2e8c0');
INSERT INTO public.holders VALUES ('d5f296fc79eea90b06bc00953a47d19dd3ed4d8fec989b777c4983aeff74d4c4', '01495ceb730bb73300c2e8c0');
INSERT INTO public.holders VALUES ('d030591913265b0151b1018106924192d5b2a1c6fee9619bf88d958950ae67b3', '01495ceb730bb73300c2e8c0');
INSERT INTO public.records VALUES ('9796addc3ed9908b2875f3b2', 1798237872.830175, '{"format": 1, "game": "fruit-passion", "players": 3, "names": ["Ada", "Bo", "Pip"], "options": {"set_aside": 89, "genius": true, "duplicates": "zero", "open_piles": []}, "edition": {"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}, "moves": ["deal pineapple-5", "take", "deal coconut-4", "take", "deal avocado-4", "draw left", "deal pineapple-5", "keep", "take", "deal avocado-3", "take", "deal papaya-2", "draw left", "deal fig-5", "keep", "take", "deal pineapple-4", "take", "deal avocado-5", "take", "deal passion-3", "take"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('5ce871aadb95052e3a8c348d', 1798237873.237291, '{"format": 1, "game": "fruit-passion", "players": 3, "names": ["Bo", "Pip", "Ada"], "options": {"set_aside": 89, "genius": true, "duplicates": "zero", "open_piles": []}, "edition": {"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}, "moves": ["deal pineapple-4", "take", "deal pineapple-3", "draw left", "deal papaya-4", "discard", "take", "take", "deal pineapple-1", "draw middle", "deal fig-5", "keep", "take", "deal avocado-3", "take", "deal pineapple-1", "draw middle", "deal papaya-2", "discard", "take", "take", "deal coconut-1", "draw right", "deal avocado-1", "keep"]}', false, NULL, NULL);
INSERT INTO public.tables VALUES ('3d1e3389e464d837b1563c62', 'N7K9RM', 'bca5ee28f8ea1463bbb63495', 'fruit-passion', '{"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}', false);
INSERT INTO public.tables VALUES ('d99417f595f2e9bcb332e62b', 'S4BRPM', 'acbdf0e2212136d5cab6d2a1', 'fruit-passion', '{"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}', false);
INSERT INTO public.tables VALUES ('c29f289e4b7ded5fc3f9cabc', 'LVBN9F', 'e02698affbe03f2c48aeeaea', 'fruit-passion', '{"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}', false);
INSERT INTO public.tables VALUES ('01495ceb730bb73300c2e8c0', 'LHW7TX', 'd2721fbc2479a383a33e0c68', 'fruit-passion', '{"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}', false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (table_id, revision);
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_pkey PRIMARY KEY (holder, table_id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX ix_holders_table_id ON public.holders USING btree (table_id);
CREATE INDEX ix_records_solo ON public.records USING btree (solo);
CREATE INDEX ix_records_uploaded_at ON public.records USING btree (uploaded, at);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
